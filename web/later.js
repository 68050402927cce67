/** Whether the page's link is to a screen that only the whole program has: one whose ScreenInfo has `comes_later`. */
export const needsWholeProgram = () => /^#(teacher|sticks|high-total|race)/i.test(location.hash);
