package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"roulette/engine/fair"
	"roulette/engine/rules"
)

type pocketCommand struct {
	ServerSeed seedText    `required:"" placeholder:"S" help:"The server seed, as text."`
	ClientSeed seedText    `required:"" placeholder:"C" help:"The client seed, or the table seed."`
	Nonce      decimal     `required:"" placeholder:"N" help:"From 0 to 2^53-1. It is 0 in all of this table's rounds."`
	Wheel      rules.Wheel `default:"european" help:"european or american."`
	Steps      bool        `help:"Show the working, from the commitment to the pocket."`
}

func (pocketCommand) Help() string {
	return `A calculator for the GFS/1.0 formula. Any text serves as a seed and is used exactly as given.

Example: roulette pocket --server-seed S --client-seed C --nonce 0`
}

func (c *pocketCommand) Run() error {
	steps := fair.Steps(string(c.ServerSeed), string(c.ClientSeed), uint64(c.Nonce), c.Wheel.Size())
	if c.Steps {
		fmt.Printf("commitment  %s\nmessage     %s\ndigest      %s\nu           %d\nfloat       %v\nindex       %d of %d\n",
			fair.Seed(c.ServerSeed).Commitment(), steps.Message, steps.Digest, steps.U, steps.Float, steps.Index, c.Wheel.Size())
	}
	_, err := fmt.Println(rules.Pocket(steps.Index).Call())
	return err
}

// seedText is a flag's value byte for byte, even one that starts with a hyphen.
type seedText string

func (s *seedText) Decode(ctx *kong.DecodeContext) error {
	token := ctx.Scan.Pop()
	if token.IsEOL() {
		return errors.New("expected a seed")
	}
	*s = seedText(token.String())
	return nil
}

// decimal is a nonce or a number of rounds. Read as a Go literal, 010 would silently be 8.
type decimal uint64

func (n *decimal) UnmarshalText(text []byte) error {
	value, err := strconv.ParseUint(strings.TrimSpace(string(text)), 10, 64)
	if err != nil || value > fair.MaxNonce {
		return fmt.Errorf("%q is not a whole number from 0 to 2^53-1", text)
	}
	*n = decimal(value)
	return nil
}
