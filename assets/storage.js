// Keeps a page's state in the browser. A tab has its own copy, and what is lasting is also there for new tabs.
export default function ({ data, setStateValue }) {
  const key = (name) => `subgoal.${name}`;
  if (data.asking) {
    const read = (name) => {
      try {
        return sessionStorage.getItem(key(name)) ?? localStorage.getItem(key(name)) ?? "";
      } catch {
        return ""; // the browser forbids storage
      }
    };
    setStateValue("reply", { to: data.asking, contents: data.names.map(read) });
    return;
  }
  try {
    // Only a change is written, so that an idle tab never undoes the work of another.
    if (sessionStorage.getItem(key(data.name)) !== data.content) {
      sessionStorage.setItem(key(data.name), data.content);
      if (data.lasting) localStorage.setItem(key(data.name), data.content);
    }
  } catch {
    setStateValue("reply", { failed: true });
  }
}
