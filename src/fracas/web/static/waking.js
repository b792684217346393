// A phone that wakes may hold a dead connection, which the heartbeat is slow to notice.
(() => {
  const PATIENCE_MS = 2500;

  function check() {
    const socket = window.socket;
    if (document.hidden || !socket?.connected) return;
    const seen = { client_id: window.clientId, next_message_id: window.nextMessageId };
    const asked = socket.id;
    socket.timeout(PATIENCE_MS).emit("ack", seen, (silence) => {
      if (!silence || socket.id !== asked) return;
      // NiceGUI updates this only for its own retries, and reloads a page whose number is stale.
      socket.io.opts.query.next_message_id = window.nextMessageId;
      socket.disconnect().connect();
    });
  }

  document.addEventListener("visibilitychange", check);
  window.addEventListener("online", check);
})();
