"""E-mail over SMTP."""

import os
import smtplib
import sys

import certifi

from assistant.outbox.channel import Channel
from assistant.outbox.letters import Letter
from assistant.outbox.problems import ChannelError, DeliveryProblem

# Apprise trusts only the system's root certificates for mail. Windows has few until a browser needs them, and
# python.org's Python for macOS has none.
if sys.platform != "linux":
    os.environ.setdefault("SSL_CERT_FILE", certifi.where())


class Mail(Channel):
    def options(self, letter: Letter) -> dict[str, object]:
        importance = {"X-Priority": "1", "Importance": "high"} if letter.urgent or letter.sound else {}
        return {"format": "text", "headers": self.settings()["headers"] | importance}

    def check(self) -> bool:
        from apprise.plugins.email.smtp import AppriseSMTPController

        plugin = self.plugin()
        try:
            with AppriseSMTPController(
                plugin.smtp_host,
                plugin.port,
                plugin.secure_mode,
                plugin.user,
                plugin.password,
                plugin.verify_certificate,
                plugin.socket_connect_timeout,
            ):
                return True
        except (smtplib.SMTPAuthenticationError, UnicodeError):
            raise ChannelError(DeliveryProblem.REFUSED) from None
        except OSError:
            raise ChannelError(DeliveryProblem.UNREACHABLE) from None
