/** @typedef {Record<string, string | number>} Fields */

/** The one error that is meant for players: an English template, said later in their language. */
export class Refusal extends Error {
  /**
   * @param {string} template
   * @param {Fields} fields
   * @param {"" | "retry" | "resend" | "desktop"} wayOn  what may help
   */
  constructor(template, fields = {}, wayOn = "") {
    super(template);
    this.wayOn = wayOn;
    this.fields = fields;
  }
}
