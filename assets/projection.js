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
