// Command roulette-verify is roulette's verify command alone. It builds without
// cgo, so that a player can check rounds on any computer.
package main

import (
	"os"

	"roulette/cmd/internal/cli"
	"roulette/cmd/internal/verifycmd"
)

func main() {
	os.Exit(int(cli.Run(&verifycmd.Command{}, "roulette-verify", "Check provably fair roulette records.")))
}
