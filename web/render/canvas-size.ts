/** In CSS pixels. */
export interface CanvasSize {
  readonly width: number;
  readonly height: number;
}

/** Follows a canvas's size. Asking the canvas in every frame would make the browser lay the page out there and then. */
export class SizeWatch {
  /** The same object for as long as the size is. */
  size: CanvasSize = { width: NaN, height: NaN };
  private readonly observer: ResizeObserver;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.read();
    this.observer = new ResizeObserver(this.read);
    this.observer.observe(canvas);
    // The window tells of a change before the frame is drawn, and the observer only after it.
    window.addEventListener("resize", this.read);
  }

  dispose(): void {
    this.observer.disconnect();
    window.removeEventListener("resize", this.read);
  }

  private readonly read = (): void => {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width !== this.size.width || height !== this.size.height) this.size = { width, height };
  };
}
