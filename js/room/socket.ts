// A web socket that comes back by itself, and notices when it has died without a word, as in a phone's sleep.
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 3000;
const QUIET_MS = 5000;
const PATIENCE_MS = 6000;

export class Socket<Heard> {
  private socket?: WebSocket;
  private hello?: object;
  private wait = FIRST_WAIT_MS;
  private timer = 0;
  private isAsking = false;

  constructor(
    private readonly hear: (news: Heard) => void,
    private readonly dropped: () => void,
  ) {
    const wake = (): void => {
      if (!this.hello || document.hidden) return;
      if (this.socket) this.ask();
      else this.connect();
    };
    for (const event of ["online", "pageshow"]) addEventListener(event, wake);
    document.addEventListener("visibilitychange", wake);
  }

  get isWanted(): boolean {
    return !!this.hello;
  }

  /** Say this now, and again after each drop. */
  open(hello: object): void {
    this.hello = hello;
    this.connect();
  }

  /** From now on, come back with this. */
  welcomed(hello: object): void {
    [this.hello, this.wait] = [hello, FIRST_WAIT_MS];
  }

  close(): void {
    this.hello = undefined;
    this.hangUp();
  }

  send(message: object): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    this.expect();
  }

  private connect(): void {
    this.hangUp();
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    this.socket = socket;
    this.expect();
    socket.onopen = () => socket.send(JSON.stringify(this.hello));
    socket.onclose = () => this.retry();
    socket.onmessage = (event) => {
      this.isAsking = false;
      this.after(QUIET_MS, () => this.ask());
      this.hear(JSON.parse(event.data));
    };
  }

  private ask(): void {
    this.send({ ping: 1 });
    this.expect();
  }

  private expect(): void {
    if (!this.isAsking) this.after(PATIENCE_MS, () => this.retry());
    this.isAsking = true;
  }

  private retry(): void {
    this.hangUp();
    // At random, or a whole class would knock at the same instant.
    this.after(this.wait * (0.5 + Math.random() / 2), () => this.connect());
    this.wait = Math.min(2 * this.wait, LONGEST_WAIT_MS);
    this.dropped();
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
    [this.socket, this.isAsking] = [undefined, false];
  }

  private after(ms: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(work, ms);
  }
}
