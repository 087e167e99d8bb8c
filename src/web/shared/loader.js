// Unpacks the page's data and its scripts, and starts them as the modules that they are.

(async () => {
  // Unpacking takes a moment, and whatever waits for `load` expects to find the board. A pending
  // image holds that event back.
  let hasStarted = false;
  const holdLoadEvent = () => {
    if (!hasStarted) Object.assign(new Image(), { onerror: holdLoadEvent, src: "data:image/png," });
  };
  holdLoadEvent();

  try {
    const packed = atob(document.getElementById("packed")?.textContent ?? "");
    const bytes = new Uint8Array(packed.length).map((_, index) => packed.charCodeAt(index));
    const unpacked = new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate")));
    const { modules, entry, data } = await unpacked.json();

    const addresses = Object.entries(modules).map(([name, source]) => {
      return [name, `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`];
    });
    const textContent = JSON.stringify({ imports: Object.fromEntries(addresses) });
    document.head.append(Object.assign(document.createElement("script"), { type: "importmap", textContent }));
    Object.assign(window, { pageData: data });
    await import(entry);
  } finally {
    hasStarted = true;
  }
})();
