package table

import (
	"errors"

	"roulette/engine/books"
	"roulette/engine/staff"
)

// Pause stops the betting and the timer, or with Resume lets them go on. A ball that runs still lands.
type Pause struct{ Resume bool }

func (p Pause) run(c *call) error {
	if err := c.as(staff.Croupier); err != nil || c.paused != p.Resume {
		return err
	}
	if c.tester != nil {
		return errors.New("a technician is testing the table")
	}
	if !p.Resume {
		// Stopping play must not depend on the disk. A failure shows as the table's fault.
		c.setPaused(true)
		return c.logPause(c.actor(), "pause", "Table paused", true, nil)
	}
	return c.logPause(c.actor(), "pause", "Play resumed", false, func() { c.setPaused(false) })
}

// logPause journals an event that stops play or lets it go on, so that a live table is as it was left after a restart.
func (t *Table) logPause(actor, topic, text string, paused bool, then func()) error {
	return t.write(&books.Entry{Actor: actor, Body: &books.Event{Topic: topic, Text: text, Paused: &paused}}, then)
}

func (t *Table) setPaused(paused bool) {
	t.paused = paused
	if t.phase == Reserved {
		t.awaitSpin()
	}
	t.changed()
}

// lastSpins is how many spins a croupier calls before closing.
const lastSpins = 3

// LastSpins calls the last three spins, after which the table pauses.
type LastSpins struct{ Cancel bool }

func (l LastSpins) run(c *call) error {
	if err := c.as(staff.Croupier); err != nil {
		return err
	}
	if l.Cancel {
		return c.log(c.actor(), "last spins", "Last spins called off", func() { c.spinsLeft = 0 })
	}
	if err := c.books().CanPlay(); err != nil {
		return err
	}
	return c.log(c.actor(), "last spins", "Last three spins called", func() {
		c.spinsLeft = lastSpins
		c.announce("Last three spins.")
	})
}

// Maintain pauses the table for a technician's tests, or with End hands it
// back. It is refused while a round has stakes. If the console locks first,
// the tests end and the table stays paused.
type Maintain struct{ End bool }

func (m Maintain) run(c *call) error {
	if err := c.as(staff.Technician); err != nil || m.End == (c.tester == nil) {
		return err
	}
	if m.End {
		return c.logPause(c.actor(), "tests", "Device tests ended", c.pausedBefore, func() { c.tester, c.paused = nil, c.pausedBefore })
	}
	if c.phase != Closed && (c.phase != Open || c.anyChip()) {
		return errors.New("a round is in play: tests can start between rounds, while no chip is down")
	}
	begin := c.whileSignedIn(func() { c.tester = c.conn })
	return c.logPause(c.actor(), "tests", "Device tests started", true, func() {
		c.pausedBefore, c.paused = c.paused, true
		begin()
	})
}
