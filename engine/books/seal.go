package books

import (
	"errors"
	"fmt"
	"slices"

	"roulette/engine/fair"
)

// NewChain publishes the anchor of a chain of seeds. The house cannot swap
// chains at will: one ends only at a start, a new shift or its last link.
type NewChain struct {
	Anchor fair.Seed `json:"anchor"`
}

func (n *NewChain) apply(c *change) error {
	switch {
	case !n.Anchor.Valid():
		return errors.New("the anchor is not 64 hex digits")
	case c.Seal.Commitment != "":
		return errors.New("the last chain has not ended")
	case c.Reserved != nil && !c.Reserved.RealWheel:
		return errReserved
	}
	c.Seal.Anchor, c.Seal.Position, c.Seal.Commitment = n.Anchor, 1, n.Anchor
	return nil
}

// Cut stirs a player's words into the table seed.
type Cut struct {
	Seat  SeatNumber `json:"seat"`
	Words string     `json:"words"`
}

func (cut *Cut) apply(c *change) error {
	if err := fair.CheckCut(cut.Words); err != nil {
		return err
	}
	if c.Reserved != nil {
		return errReserved
	}
	if len(c.Seal.Cuts) >= fair.MaxCuts {
		return fmt.Errorf("a round takes at most %d cuts", fair.MaxCuts)
	}
	if len(c.Seal.Cuts) == 0 {
		c.Seal.SeedBefore = c.Seal.TableSeed
	}
	c.Seal.Cuts = append(slices.Clip(c.Seal.Cuts), cut.Words)
	c.Seal.TableSeed = c.Seal.TableSeed.Cut(cut.Words)
	return nil
}

func (s *Seal) derive(c *change, want Seal) {
	derive(c, "anchor", &s.Anchor, want.Anchor)
	derive(c, "position", &s.Position, want.Position)
	derive(c, "commitment", &s.Commitment, want.Commitment)
	derive(c, "seed before the cuts", &s.SeedBefore, want.SeedBefore)
	deriveSlice(c, "cuts", &s.Cuts, want.Cuts)
	derive(c, "table seed", &s.TableSeed, want.TableSeed)
}

func (s *Seal) dropChain() { s.Anchor, s.Position, s.Commitment = "", 0, "" }

// reveal checks the reserved round's seed, which then commits the next round.
func (c *change) reveal(seed fair.Seed) error {
	if !seed.Valid() || seed.Commitment() != c.Reserved.Seal.Commitment {
		return errors.New("the seed does not match the round's commitment")
	}
	if c.Seal.Commitment != c.Reserved.Seal.Commitment {
		return errors.New("the seed belongs to a chain that has ended")
	}
	c.Seal.Commitment = seed
	if c.Seal.Position++; c.Seal.Position > fair.ChainLength {
		c.Seal.dropChain()
	}
	return nil
}
