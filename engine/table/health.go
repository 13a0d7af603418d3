package table

import (
	"fmt"
	"slices"
	"time"

	"roulette/engine/books"
	"roulette/engine/durable"
)

const (
	choresEvery = time.Second
	// lowDiskBytes is room for some two months of a busy table.
	lowDiskBytes = 500 << 20
)

// health is what the console is told of the disk, the devices and the terminals.
// Its slices are replaced and never changed, since snapshots share them.
type health struct {
	freeBytes  int64
	devices    []DeviceStatus
	online     map[string]bool
	applicants []Applicant
	door       Door
}

// chores looks at what changes with time alone.
func (t *Table) chores() {
	t.choresAt = t.now.Add(choresEvery)
	b := t.books()
	for i := range t.seats {
		if due := t.reminderDue(&b.Seats[i]); due != t.seats[i].reminded {
			t.seats[i].reminded = due
			t.seatChanged(books.SeatNumber(i + 1))
		}
	}
	for conn := range t.conns {
		if conn.user != nil && !b.Practice && t.now.Sub(conn.activeAt) >= IdleLock {
			t.signOut(conn, "Console locked after five idle minutes")
		}
	}
	// Megabytes are fine enough, and spare idle consoles a redraw.
	if free, err := durable.FreeBytes(t.dir); err == nil && free>>20 != t.freeBytes>>20 {
		t.freeBytes = free
		t.deskChanged()
	}
}

func (t *Table) nextWake() time.Time {
	wake := t.choresAt
	for _, at := range []time.Time{t.until, t.retryAt} {
		if at.After(t.now) && at.Before(wake) {
			wake = at
		}
	}
	return wake
}

func (t *Table) warnings() (warnings []string) {
	if t.freeBytes < lowDiskBytes {
		warnings = append(warnings, fmt.Sprintf("The disk has only %d MB free. Betting stops when it is full.", t.freeBytes>>20))
	}
	for _, warning := range []string{t.backupWarning, t.crashWarning} {
		if warning != "" {
			warnings = append(warnings, warning)
		}
	}
	if t.door.Fault != "" {
		warnings = append(warnings, "Terminals cannot connect: "+t.door.Fault+".")
	}
	if t.pending != nil {
		if err := t.books().Allows(t.pending.settings); err != nil {
			warnings = append(warnings, "The new settings are waiting: "+err.Error()+".")
		}
	}
	return warnings
}

// ReportDevice is how the devices tell the table of a change in one's status.
type ReportDevice struct {
	DeviceStatus
	Quiet bool // show it, but do not journal it
	Gone  bool // it is no longer in the settings
}

func (r ReportDevice) run(c *call) error {
	if c.conn.grant.Post != DevicePost {
		return refuse(Forbidden, "only the devices report their status")
	}
	c.devices = slices.Clone(c.devices)
	i := slices.IndexFunc(c.devices, func(d DeviceStatus) bool { return d.Name == r.Name })
	switch {
	case r.Gone && i >= 0:
		c.devices = slices.Delete(c.devices, i, i+1)
	case i >= 0:
		c.devices[i] = r.DeviceStatus
	case !r.Gone:
		c.devices = append(c.devices, r.DeviceStatus)
	}
	c.deskChanged()
	if r.Quiet || r.Gone {
		return nil
	}
	text := r.Name + ": " + r.Status
	if r.Advice != "" {
		text += ". " + r.Advice
	}
	return c.log(tableActor, "device", text, nil)
}
