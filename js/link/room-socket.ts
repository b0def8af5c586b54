/** A WebSocket that connects again whenever it drops or goes silent. */

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
/** A network that has gone closes no socket. So a quiet one is pinged, and given up if it stays quiet. */
const QUIET_MS = 4000;
const PING = JSON.stringify({ ask: "ping", id: "ping", args: {} });

export interface SocketListener {
  opened(): void;
  heard(message: never): void;
  dropped(): void;
}

export class RoomSocket {
  private socket: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private retryMs = FIRST_RETRY_MS;
  private wanted = false;

  constructor(private readonly listener: SocketListener) {
    const hurry = () => this.wanted && !this.socket && this.connect();
    addEventListener("online", hurry);
    document.addEventListener("visibilitychange", hurry);
  }

  /** Connect afresh, and stay connected until `close`. */
  connect(): void {
    this.close();
    this.wanted = true;
    // The page's own address is the only one that is sure to pass a proxy.
    const socket = new WebSocket(
      `${location.origin.replace("http", "ws")}${location.pathname.replace(/\/?$/, "/socket")}`,
    );
    this.socket = socket;
    socket.onopen = () => this.listener.opened();
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }) => {
      this.retryMs = FIRST_RETRY_MS;
      this.watch();
      this.listener.heard(JSON.parse(data) as never);
    };
    this.after(2 * QUIET_MS, () => this.drop());
  }

  send(message: object): void {
    this.socket?.send(JSON.stringify(message));
  }

  close(): void {
    clearTimeout(this.timer);
    this.wanted = false;
    if (this.socket) Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.socket = undefined;
  }

  private watch(): void {
    this.after(QUIET_MS, () => {
      this.socket?.send(PING);
      this.after(2 * QUIET_MS, () => this.drop());
    });
  }

  private drop(): void {
    this.close();
    this.wanted = true;
    // At random, so that a whole class does not come back at once.
    this.after(this.retryMs * (0.5 + Math.random() / 2), () => this.connect());
    this.retryMs = Math.min(LAST_RETRY_MS, this.retryMs * 2);
    this.listener.dropped();
  }

  private after(ms: number, run: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(run, ms);
  }
}
