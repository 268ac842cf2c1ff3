// Extension is the whole game with a pressure plate added. Run it as Tiptoe itself:
//
//	go run ./examples/extension examples/extension/vault.yaml
package main

import "tiptoe/game"

func main() { game.Main(plates) }
