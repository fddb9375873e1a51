// Tells the screen reader what has changed and, if the player has asked for it, says it aloud.

/** @import { Message } from "./types.js" */
import { recall } from "./memory.js";

/** @param {Message} message */
export function sentences({ heading, text, more, spoken }) {
  return [/\p{P}$/u.test(heading) ? heading : `${heading}.`, text, more, spoken].filter(Boolean).join(" ");
}

/**
 * @param {string} text for the screen reader, which is private
 * @param {string} aloud for the room
 */
export function announce(text, aloud = text) {
  const live = document.getElementById("live");
  if (!live || live.textContent === text) return;
  live.textContent = text;
  if (recall("aloud") && "speechSynthesis" in window) {
    const speech = new SpeechSynthesisUtterance(aloud);
    speech.lang = document.documentElement.lang;
    speechSynthesis.cancel();
    speechSynthesis.speak(speech);
  }
}
