// GNUstep's Foundation includes this header if it finds one, and must not find our own Foundation's. It has no queues.
