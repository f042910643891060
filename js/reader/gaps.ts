/** anywidget needs `AbortSignal.any`, which came with Safari 17.4. Many iPads in schools stay at 16. */
export function fillGaps(): void {
  AbortSignal.any ??= (signals) => {
    const first = new AbortController();
    for (const signal of signals) {
      if (signal.aborted) first.abort(signal.reason);
      else signal.addEventListener("abort", () => first.abort(signal.reason), { signal: first.signal });
    }
    return first.signal;
  };
}
