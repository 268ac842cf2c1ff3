// Tiptoe is a stealth game whose guards' behaviour trees sleep until something
// they wait on happens. Run it with -help for its flags.
package main

import "tiptoe/game"

func main() { game.Main() }
