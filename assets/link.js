// Hands over the lesson that follows the # of the address. A browser sends that part to no server, so no proxy logs it.
export default function ({ data, setStateValue }) {
  const take = () => {
    if (!location.hash.startsWith(data.mark)) return;
    setStateValue("packed", location.hash.slice(data.mark.length));
    history.replaceState(history.state, "", location.pathname + location.search);
  };
  take();
  addEventListener("hashchange", take);
  return () => removeEventListener("hashchange", take);
}
