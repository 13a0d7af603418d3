package link

import (
	"cmp"
	"slices"

	"roulette/engine/books"
	"roulette/engine/pairing"
	"roulette/engine/table"
)

// maxApplicants is how many terminals can wait to be paired at once.
const maxApplicants = books.MaxTerminals / 2

// standing is how far a guest has come.
type standing int

const (
	stranger standing = iota // has not yet proved its key
	proven
	applicant
	admitted
)

// replace ends the earlier visits of a guest that has proved its key, and waits
// for them, so that none of their chips can land after this visit's first snapshot.
// Commands run beside the table share its key, and leave one another alone.
func (h *Host) replace(g *guest) {
	h.mu.Lock()
	earlier := slices.DeleteFunc(slices.Clone(h.guests[g.key]), func(other *guest) bool { return other.standing == stranger || g.key == h.me.name })
	g.standing = proven
	h.mu.Unlock()
	for _, other := range earlier {
		other.dismiss()
		<-other.gone
	}
}

// enter records a guest's standing, and tells the consoles. It refuses an applicant for whom there is no room.
func (h *Host) enter(g *guest, s standing) bool {
	h.present.Lock()
	defer h.present.Unlock()
	h.mu.Lock()
	if _, applicants := h.register(); s == applicant && (len(applicants) >= maxApplicants || !h.applications.Allow()) {
		h.mu.Unlock()
		return false
	}
	if g.standing = s; s == admitted {
		// A terminal's allowance outlasts its visits, or it could renew it by reconnecting.
		g.meter = cmp.Or(h.meters[g.key], newMeter(h.options.Unmetered))
		h.meters[g.key] = g.meter
	}
	online, applicants := h.register()
	h.mu.Unlock()
	h.table.Present(online, applicants)
	return true
}

func (h *Host) leave(g *guest) {
	h.present.Lock()
	defer h.present.Unlock()
	h.mu.Lock()
	if h.guests[g.key] = slices.DeleteFunc(h.guests[g.key], func(other *guest) bool { return other == g }); len(h.guests[g.key]) == 0 {
		delete(h.guests, g.key)
	}
	if g.standing < applicant {
		h.mu.Unlock()
		return
	}
	online, applicants := h.register()
	h.mu.Unlock()
	h.table.Present(online, applicants)
}

// register needs the lock.
func (h *Host) register() (online map[string]bool, applicants []table.Applicant) {
	online = map[string]bool{}
	for key, guests := range h.guests {
		for _, g := range guests {
			switch g.standing {
			case admitted:
				online[key] = true
			case applicant:
				applicants = append(applicants, table.Applicant{Key: key, Tag: g.tag})
			}
		}
	}
	slices.SortFunc(applicants, func(a, b table.Applicant) int { return cmp.Compare(a.Key, b.Key) })
	return online, applicants
}

// vouch hands the code that a supervisor typed to the visit whose tag it has, and to no other.
func (h *Host) vouch(key string, code pairing.Code) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, g := range h.guests[key] {
		if g.standing == applicant && g.tag == code.Tag() {
			offer(g.vouched, code)
		}
	}
}
