"""Makes a server on loopback seem far away."""

import queue
import socket
import threading
import time


def far_port(port, round_trip_seconds):
    """Returns a port that passes everything on to the given one, half a round trip late in each direction."""
    entrance = socket.create_server(("127.0.0.1", 0))

    def accept():
        while True:
            client, server = entrance.accept()[0], socket.create_connection(("127.0.0.1", port))
            for source, sink in (client, server), (server, client):
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                under_way = queue.Queue(1024)
                start(receive, source, under_way)
                start(deliver, sink, under_way)

    def receive(source, under_way):
        data = True
        while data:
            try:
                data = source.recv(1 << 18)
            except OSError:
                data = b""
            under_way.put((time.monotonic() + round_trip_seconds / 2, data))

    def deliver(sink, under_way):
        for due, data in iter(under_way.get, None):
            time.sleep(max(0, due - time.monotonic()))
            try:
                if not data:
                    return sink.shutdown(socket.SHUT_WR)
                sink.sendall(data)
            except OSError:
                return None

    start(accept)
    return entrance.getsockname()[1]


def start(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()
