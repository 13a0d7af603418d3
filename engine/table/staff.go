package table

import (
	"bytes"
	"errors"
	"strings"
	"time"

	"roulette/engine/books"
	"roulette/engine/staff"
)

// IdleLock is how long a live console stays signed in with no one at it.
const IdleLock = 5 * time.Minute

// practiceUser works the console of a practice table, with no PIN.
var practiceUser = staff.Member{Name: "Practice", Role: staff.Supervisor}

// SignIn unlocks this console.
type SignIn struct{ Credentials }

func (SignIn) run(c *call) error {
	c.lock(c.conn)
	c.conn.user, c.conn.activeAt = &c.proven.Member, c.now
	return nil
}

// SignOut locks this console. A practice console stays open.
type SignOut struct{}

func (SignOut) run(c *call) error {
	if c.conn.user != nil {
		c.signOut(c.conn, "Console locked")
	}
	return nil
}

// StayAwake tells the table that someone is touching this console.
type StayAwake struct{}

func (StayAwake) run(c *call) error {
	c.conn.activeAt = c.now
	return nil
}

func (t *Table) signOut(c *Conn, text string) {
	name := c.user.Name
	t.lock(c)
	if c.user == nil {
		// Locking must not depend on the disk. A failure shows as the table's fault.
		_ = t.log(name, "sign-out", text, nil)
	}
}

func (t *Table) lock(c *Conn) {
	c.user, c.stale = nil, true
	if c.grant.Post == books.ConsolePost && t.books().Practice {
		c.user = &practiceUser
	}
	if t.tester == c {
		t.tester = nil
		t.changed()
	}
}

// prove checks a PIN and journals the try. A try that cannot be journaled
// tells nothing, so a full disk is no way round the lockout.
func (c *call) prove(credentials Credentials, signedIn bool) error {
	if c.conn.grant.Post != books.ConsolePost {
		return errNotConsole
	}
	c.pins.Lock()
	defer c.pins.Unlock()
	var employee books.Employee
	err := c.exec(c.ctx, func() error {
		if _, err := c.signedIn(); err != nil && signedIn {
			return err
		}
		found := c.books().Employee(credentials.Name)
		if found == nil {
			return refuse(Forbidden, "no member of staff has that name")
		}
		employee = *found
		// A clock that was set back must not stretch the wait without end.
		if wait := employee.LockedUntil.Time().Sub(c.now); wait > 0 && wait <= 2*staff.Lockout(employee.Failures) {
			return refuse(Forbidden, "too many wrong PINs: try again in %s", (wait + time.Second - 1).Truncate(time.Second))
		}
		return c.conn.connected()
	})
	if err != nil {
		return err
	}
	right := employee.PIN.Matches(credentials.PIN)
	return c.exec(c.ctx, func() error {
		err := c.write(&books.Entry{Actor: employee.Name, Body: &books.SignIn{Name: employee.Name, Failed: !right}}, nil)
		switch {
		case err != nil:
			return err
		case right:
			c.proven = &employee
			return nil
		case staff.Lockout(employee.Failures+1) > 0:
			return refuse(Forbidden, "wrong PIN: locked for %s", staff.Lockout(employee.Failures+1))
		}
		return refuse(Forbidden, "wrong PIN")
	})
}

// stillProven refuses a PIN whose owner was given another role or PIN while it was being checked.
func (c *call) stillProven() error {
	if c.proven == nil {
		return nil
	}
	if now := c.books().Employee(c.proven.Name); now == nil || now.Member != c.proven.Member || !bytes.Equal(now.PIN.Sum, c.proven.PIN.Sum) {
		return refuse(Forbidden, "%s has just been changed on the staff list: try again", c.proven.Name)
	}
	return nil
}

// whileSignedIn holds then back if the console's user has gone by the time it
// runs, as it may long after the command if its entry was in doubt.
func (c *call) whileSignedIn(then func()) func() {
	user := c.conn.user
	return func() {
		if c.conn.user == user {
			then()
		}
	}
}

func (c *call) hashPIN(pin staff.PIN) error {
	if err := c.exec(c.ctx, func() error { return c.as(staff.Supervisor) }); err != nil || pin == "" {
		return err
	}
	c.pins.Lock()
	defer c.pins.Unlock()
	hash, err := pin.Hash(c.options.Entropy)
	c.hash = &hash
	return err
}

// Appoint adds a member of staff, changes their role or PIN, or removes them.
type Appoint struct {
	Name    string
	Role    staff.Role
	PIN     staff.PIN // empty keeps the one they have
	Dismiss bool
}

func (a Appoint) run(c *call) error {
	if err := c.as(staff.Supervisor); err != nil {
		return err
	}
	member := memberOf(a.Name, a.Role)
	if member.Name == tableActor {
		return errors.New("that name is the table's own")
	}
	return c.write(&books.Entry{Actor: c.actor(), Body: &books.Appoint{Member: member, PIN: c.hash, Dismiss: a.Dismiss}}, func() {
		for conn := range c.conns {
			if conn.user == nil || !strings.EqualFold(conn.user.Name, member.Name) {
				continue
			}
			if conn == c.conn && !a.Dismiss {
				conn.user = &member
			} else {
				c.lock(conn)
			}
		}
	})
}

func memberOf(name string, role staff.Role) staff.Member {
	return staff.Member{Name: strings.Join(strings.Fields(name), " "), Role: role}
}
