"""Where sound comes from and goes to: the sound card, a satellite on the network, or recordings.

Each is a `sound.Duplex`. `earphone` plays secrets on an output of their own.
"""
