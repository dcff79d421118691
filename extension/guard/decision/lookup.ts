const PAUSE_MS = 300;

/** A question for the worker, asked ahead of the click and again when the form changes it. The click never waits. */
export class Lookup<Question, Answer> {
  private asked = '';
  private answer: Answer | undefined;
  private timer = 0;

  constructor(
    private readonly ask: (question: Question) => Promise<Answer | null>,
    private readonly onChange: () => void,
  ) {}

  /** `null`: the form does not say enough to ask. */
  answerTo(question: Question | null): Answer | undefined {
    const key = JSON.stringify(question);
    if (key === this.asked) return this.answer;
    this.asked = key;
    this.answer = undefined;
    clearTimeout(this.timer);
    if (question) this.timer = window.setTimeout(() => this.look(question, key), PAUSE_MS);
    return undefined;
  }

  private async look(question: Question, key: string): Promise<void> {
    const answer = await this.ask(question).catch(() => null);
    if (!answer || key !== this.asked) return;
    this.answer = answer;
    this.onChange();
  }
}
