import { owned } from "../state/owned.ts";

/** The button whose menu or popover is open. Only one ever is. */
const [popupButton, setPopupButton] = owned<HTMLElement>();

export { popupButton };

export function togglePopup(button: HTMLElement): void {
  if (popupButton.peek() === button) closePopup();
  else setPopupButton(button);
}

/** Hands the focus back to the button too, where a dialog will later return it. */
export function closePopup(): void {
  popupButton.peek()?.focus();
  leavePopup();
}

/** Closes it because the user has gone elsewhere. */
export function leavePopup(): void {
  setPopupButton(undefined);
}
