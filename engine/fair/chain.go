package fair

import "io"

// ChainLength is the number of rounds that one chain serves.
const ChainLength = 10000

// Chain is a run of server seeds in which each is the commitment of the next.
type Chain struct {
	// The links are held by a closure, which neither fmt nor any encoder can
	// look into: an unused link must never reach a log or a file.
	link func(position int) Seed
}

// NewChain draws a secret from entropy and hashes it ChainLength times.
func NewChain(entropy io.Reader) (*Chain, error) {
	secret, err := NewSeed(entropy)
	if err != nil {
		return nil, err
	}
	links := make([]Seed, ChainLength+1)
	links[ChainLength] = secret
	for position := ChainLength; position > 0; position-- {
		links[position-1] = links[position].Commitment()
	}
	return &Chain{link: func(position int) Seed { return links[position] }}, nil
}

// Anchor is the last hash, which is public and commits to the whole chain.
func (c *Chain) Anchor() Seed { return c.link(0) }

// Link is the server seed at position, from 1 to ChainLength, and the
// commitment at position+1. Position 0 is the anchor.
func (c *Chain) Link(position int) Seed { return c.link(position) }
