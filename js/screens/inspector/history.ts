/** Undo and redo for a form, by whole copies of its values. */

const LONGEST = 200;

export class FormHistory<Values> {
  private readonly states: string[];
  private at = 0;
  private lastField: object | undefined;

  constructor(values: Values) {
    this.states = [JSON.stringify(values)];
  }

  /** Record a step. Keystrokes in one `field`, one after another, are one step. */
  record(values: Values, field?: object): void {
    const state = JSON.stringify(values);
    if (state === this.states[this.at]) return;
    const continues = field !== undefined && field === this.lastField;
    this.states.length = continues ? this.at : this.at + 1;
    if (state !== this.states.at(-1)) this.states.push(state);
    else field = undefined;
    if (this.states.length > LONGEST) this.states.shift();
    this.at = this.states.length - 1;
    this.lastField = field;
  }

  can(step: 1 | -1): boolean {
    return this.at + step in this.states;
  }

  /** The values a step back or forward, if there is such a step. */
  go(step: 1 | -1): Values | undefined {
    if (!this.can(step)) return undefined;
    this.at += step;
    this.lastField = undefined;
    return JSON.parse(this.states[this.at]);
  }
}
