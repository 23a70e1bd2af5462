"""A self-signed certificate for a stand-in on loopback."""

import ssl
import subprocess

_MAKE = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=x"


def self_signed(folder, name="IP:127.0.0.1"):
    """The server's context, and the certificate's file."""
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    files = ["-keyout", key, "-out", certificate, "-addext", f"subjectAltName={name}"]
    subprocess.run([*_MAKE.split(), *files], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context, certificate
