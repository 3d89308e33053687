// The connection to the game master. It comes back by itself.

const RETRY_MS = 1000;
const ANSWER_MS = 3000;
const LONGEST_ANSWER_MS = 12000;

export class Link {
  patience = ANSWER_MS;

  // `greeting` gives the first message of each connection, or nothing if none should be made.
  constructor({ greeting, onMessage, onSound, onDrop }) {
    Object.assign(this, { greeting, onMessage, onSound, onDrop });
    document.addEventListener("visibilitychange", () => document.hidden || this.probe());
    addEventListener("online", () => this.probe());
  }

  connect() {
    this.close();
    this.asleep = false;
    const greeting = this.greeting();
    if (!greeting) return;
    const socket = (this.socket = new WebSocket(`ws://${location.host}/ws`));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.send(greeting);
    socket.onmessage = ({ data }) => {
      clearTimeout(this.timer);
      this.patience = ANSWER_MS;
      typeof data === "string" ? this.onMessage(JSON.parse(data)) : this.onSound(data);
    };
    socket.onclose = () => {
      this.onDrop();
      this.after(RETRY_MS, () => this.connect());
    };
    this.expectAnswer(); // Safari can leave a socket connecting for ever, with no error
  }

  close() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  // Until the page is next seen.
  sleep() {
    this.close();
    this.asleep = true;
  }

  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  // After a sleep, a socket may look open and be dead.
  probe() {
    if (this.asleep || this.socket?.readyState === WebSocket.CLOSED) return this.connect();
    if (!this.socket) return;
    this.send({ type: "sync" });
    this.expectAnswer();
  }

  // Each silence doubles the wait, so that a slow network is not cut off again and again.
  expectAnswer() {
    this.after(this.patience, () => {
      this.patience = Math.min(2 * this.patience, LONGEST_ANSWER_MS);
      this.onDrop();
      this.connect();
    });
  }

  after(delay, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }
}
