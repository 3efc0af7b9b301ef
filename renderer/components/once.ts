/** The button that was pressed last, and what it has done about it. */
let press: { button: Element; hasActed: boolean; waiting: number } | undefined

/** Notes that the last press has led to this action. */
export async function acting<T>(action: Promise<T>): Promise<T> {
  const cause = press
  if (!cause) return action
  cause.hasActed = true
  cause.waiting++
  return action.finally(() => cause.waiting--)
}

/**
 * Makes every button act once. The second half of a double click is dropped if the first has acted, whatever lies under
 * the pointer by then, and so is another press of a button whose action is not done. Enter in a form is a click on its
 * submit button. A button that is meant to be pressed in a run, as Undo is, has `data-repeats`.
 */
export function actOncePerPress(): void {
  const onClick = (event: MouseEvent): void => {
    const button = event.target instanceof Element ? event.target.closest('button') : null
    const isBounce = press?.hasActed && (event.detail > 1 || (press.button === button && press.waiting > 0))
    if (isBounce) {
      event.preventDefault()
      event.stopImmediatePropagation()
    } else {
      press = button && !button.matches('[data-repeats]') ? { button, hasActed: false, waiting: 0 } : undefined
    }
  }
  addEventListener('click', onClick, { capture: true })
  // What is typed after a press is saved on its own account.
  addEventListener('input', () => {
    press = undefined
  })
}
