// Streamlit's own shortcuts give way to whichever switch was clicked last, and clickers send the Page keys.
window.subgoalKeys ??= (event) => {
  const name = {
    ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back",
    ArrowUp: "previous", ArrowDown: "following",
  }[event.key];
  const button = name && document.querySelector(`.st-key-controls .st-key-${name} button`);
  const isEditing = event.key.startsWith("Arrow") && event.target.closest(".st-key-what-if input, [role=slider]");
  if (button && !isEditing && !event.altKey && !event.metaKey) {
    event.preventDefault();
    event.stopPropagation();
    button.click();
  }
};
window.addEventListener("keydown", window.subgoalKeys, true);

// The board gets the height that the story and the what-if controls leave, so its newest line stays in view.
window.subgoalFit ??= setInterval(() => {
  const board = document.querySelector(".board .main");
  if (board) {
    const top = board.getBoundingClientRect().top + board.closest("[data-testid=stMain]").scrollTop;
    document.documentElement.style.setProperty("--board-top", `${Math.round(top)}px`);
  }
}, 100);
