// How the messages ride on Colyseus: as UTF-8 bytes on one channel of one kind of room, whose id is its code.
export const ROOM_NAME = "shardwake";
export const CHANNEL = 0;
