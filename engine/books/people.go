package books

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"roulette/engine/settings"
	"roulette/engine/staff"
)

// MaxStaff is the most members of staff that a table may have.
const MaxStaff = 200

// Employee is a member of staff, with what guards their sign-in.
type Employee struct {
	staff.Member
	PIN         staff.Hash `json:"pin"`
	Failures    int        `json:"failures,omitempty"` // wrong PINs in a row
	LockedUntil Millis     `json:"lockedUntil,omitempty"`
}

// Employee returns the member of staff with that name, in any letter case, or nil.
func (b *Books) Employee(name string) *Employee {
	for i := range b.Staff {
		if strings.EqualFold(b.Staff[i].Name, strings.TrimSpace(name)) {
			return &b.Staff[i]
		}
	}
	return nil
}

// Appoint adds, changes or removes a member of staff.
type Appoint struct {
	staff.Member
	PIN     *staff.Hash `json:"pin,omitempty"` // nil keeps the one they have
	Dismiss bool        `json:"dismiss,omitempty"`
}

func (a *Appoint) apply(c *change) error {
	if err := settings.CheckText("a name", a.Name, settings.MaxName); err != nil {
		return err
	}
	c.Staff = slices.Clone(c.Staff)
	employee := c.Employee(a.Name)
	switch {
	case a.Dismiss && employee == nil:
		return errNoEmployee(a.Name)
	case a.Dismiss:
		name := employee.Name
		c.Staff = slices.DeleteFunc(c.Staff, func(e Employee) bool { return e.Name == name })
	case !slices.Contains(staff.Roles, a.Role):
		return fmt.Errorf("%q is not a role", a.Role)
	case employee != nil && a.PIN == nil:
		employee.Member = a.Member
	case employee != nil:
		*employee = Employee{Member: a.Member, PIN: *a.PIN}
	case a.PIN == nil:
		return errors.New("a new member of staff needs a PIN")
	case len(c.Staff) >= MaxStaff:
		return fmt.Errorf("a table has at most %d members of staff", MaxStaff)
	default:
		c.Staff = append(c.Staff, Employee{Member: a.Member, PIN: *a.PIN})
	}
	return c.checkStaff()
}

func (c *change) checkStaff() error {
	if !c.Practice && !slices.ContainsFunc(c.Staff, func(e Employee) bool { return e.Role == staff.Supervisor }) {
		return errors.New("a live table needs at least one supervisor")
	}
	return nil
}

// SignIn is one try of a PIN.
type SignIn struct {
	Name   string `json:"name"`
	Failed bool   `json:"failed,omitempty"`
}

func (s *SignIn) apply(c *change) error {
	c.Staff = slices.Clone(c.Staff)
	employee := c.Employee(s.Name)
	if employee == nil {
		return errNoEmployee(s.Name)
	}
	if !s.Failed {
		employee.Failures, employee.LockedUntil = 0, 0
		return nil
	}
	employee.Failures++
	if wait := staff.Lockout(employee.Failures); wait > 0 {
		employee.LockedUntil = c.entry.At + Millis(wait.Milliseconds())
	}
	return nil
}

func errNoEmployee(name string) error {
	return fmt.Errorf("no member of staff is called %.40q", name)
}
