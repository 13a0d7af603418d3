package table

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"roulette/engine/books"
	"roulette/engine/settings"
	"roulette/engine/staff"
)

// pendingSettings are in table.toml, and wait to be journaled between rounds.
// The file is written first, so after a crash the next start finds them there.
type pendingSettings struct {
	settings *settings.Settings
	actors   []string // everyone whose change they hold
}

// readSettings takes up whatever was changed in table.toml since the last run.
func (t *Table) readSettings() error {
	b := t.books()
	s, err := settings.Load(t.dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return b.Settings.Save(t.dir)
	case err != nil || s.Equal(b.Settings):
		return err
	}
	// Other obstacles pass with time, and the console says why the file waits.
	if err := b.Allows(s); err != nil && s.Currency != b.Settings.Currency {
		return &settings.FileError{Path: filepath.Join(t.dir, settings.FileName), Cause: err}
	}
	t.pending = &pendingSettings{s, []string{settings.FileName}}
	return nil
}

func (t *Table) configure() error {
	return t.write(&books.Entry{Actor: strings.Join(t.pending.actors, ", "), Body: &books.Configure{Settings: t.pending.settings}}, func() {
		t.pending = nil
		t.seats = append(t.seats, make([]place, len(t.books().Seats)-len(t.seats))...)
	})
}

// Configure saves new settings. They apply at once while no chip is down, and
// else when the next round opens. A croupier may change the pace, a
// technician the devices and the screen, and a supervisor anything.
type Configure struct{ Settings *settings.Settings }

func (k Configure) run(c *call) error {
	user, err := c.signedIn()
	if err != nil {
		return err
	}
	b := c.books()
	if err := b.Allows(k.Settings); err != nil {
		return err
	}
	s, theirs := k.Settings.Clone(), b.Settings.Clone()
	var actors []string
	if c.pending != nil {
		theirs, actors = c.pending.settings.Clone(), c.pending.actors
	}
	if !slices.Contains(actors, user.Name) {
		actors = append(actors, user.Name)
	}
	switch user.Role {
	case staff.Croupier:
		theirs.Pace = s.Pace
	case staff.Technician:
		theirs.Devices, theirs.Screen = s.Devices, s.Screen
	}
	role := staff.Supervisor
	if s.Equal(theirs) {
		role = user.Role
	}
	if err := c.as(role); err != nil {
		return err
	}
	if c.doubt != nil {
		return refuse(Unavailable, "%s", c.fault)
	}
	if err := s.Save(c.dir); err != nil {
		return refuse(Unavailable, "the settings cannot be saved: %v", err)
	}
	c.pending = nil
	if !s.Equal(b.Settings) {
		c.pending = &pendingSettings{s, actors}
		if c.phase == Open && !c.anyChip() {
			c.sweep()
		}
	}
	c.changed()
	return nil
}
