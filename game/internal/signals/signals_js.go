package signals

import "os"

// Stopping returns Ctrl-C, which a browser never sends. An empty list would ask for every signal.
func Stopping() []os.Signal { return []os.Signal{os.Interrupt} }
