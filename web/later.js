/** As needs_whole_program() in src/screens/shell/model.cpp has it, for the page's link. */
export const needsWholeProgram = () =>
  /^#(teacher|family|minute|sticks|high-total|race|target|check|progress|garden|shop|paper|skills|practice.*[?&;](skill|ask)=|.*[?&;]r=)/i.test(
    location.hash,
  );
