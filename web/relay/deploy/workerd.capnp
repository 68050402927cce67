# The relay and the site on a school's own machine. From this folder:
#   SCHOOL_KEY=… workerd serve workerd.capnp --directory-path data=/var/lib/tallystick
using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  sockets = [(name = "http", address = "127.0.0.1:8080", http = (), service = "relay")],
  services = [
    (name = "relay", worker = (
      modules = [(name = "worker.js", esModule = embed "worker.js")],
      compatibilityDate = "2026-12-01",
      bindings = [
        (name = "CLASSES", durableObjectNamespace = "SchoolClass"),
        (name = "SCHOOL_KEY", fromEnvironment = "SCHOOL_KEY"),
        (name = "SITE", service = "files"),
        (name = "DATA", service = "data"),
      ],
      # Changing the key loses every class.
      durableObjectNamespaces = [(className = "SchoolClass", uniqueKey = "classes", enableSql = true)],
      durableObjectStorage = (localDisk = "data"),
    )),
    (name = "files", disk = (path = ".")),
    (name = "data", disk = (writable = true)),
    # The relay may connect to nothing.
    (name = "internet", network = (allow = [])),
  ],
);
