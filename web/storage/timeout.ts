/** Rejects if the promise has not settled in time. */
export function withTimeout<T>(promise: Promise<T>, timeoutMs: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No answer in ${timeoutMs / 1000} s`)), timeoutMs);
    void promise.then(resolve, reject).then(() => clearTimeout(timer));
  });
}
