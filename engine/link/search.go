package link

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go"

	"roulette/engine/settings"
)

const (
	// searchFor is how long the other tables of a cluster have to answer, after the first.
	searchFor = 500 * time.Millisecond
	maxListed = 256
)

// search returns the id of the table that an unpaired terminal should apply to.
func (t *Terminal) search() (string, error) {
	answers := make(chan *nats.Msg, maxListed)
	subscription, err := t.nats.ChanSubscribe(screenSubject(t.me.name, foundVisit), answers)
	if err != nil {
		return "", err
	}
	defer subscription.Unsubscribe() //nolint:errcheck // It fails only once the connection is closed.
	first, err := t.insist(findSubject(t.me.name), nil, answers)
	if err != nil {
		return "", err
	}
	heard := [][]byte{first}
	if t.config.Route.Cluster != "" {
		time.Sleep(searchFor)
		for range len(answers) {
			heard = append(heard, (<-answers).Data)
		}
	}
	found, err := choose(heard, strings.TrimSpace(t.config.Route.Table))
	if err == nil {
		t.amend(func(s *Status) { s.Table = found.Name })
	}
	return found.ID, err
}

// choose picks the one table with the wanted name or id, or else the only one.
func choose(heard [][]byte, wanted string) (listing, error) {
	var otherVersion error
	all, matches := map[string]bool{}, map[string]listing{}
	for _, message := range heard {
		var l listing
		body, err := afterProtocol(message)
		if err != nil {
			otherVersion = err
			continue
		}
		if decoding.Unmarshal(body, &l) != nil || !isToken(l.ID) || settings.CheckText("a name", l.Name, settings.MaxName) != nil {
			continue
		}
		all[fmt.Sprintf("%s (%s)", l.Name, l.ID)] = true
		if wanted == "" || strings.EqualFold(wanted, l.Name) || strings.EqualFold(wanted, l.ID) {
			matches[l.ID] = l
		}
	}
	names := strings.Join(slices.Sorted(maps.Keys(all)), ", ")
	switch {
	case len(matches) == 1:
		return slices.Collect(maps.Values(matches))[0], nil
	case len(matches) > 1:
		return listing{}, errors.New("several tables answer, so choose one with --table: " + names)
	case otherVersion != nil:
		return listing{}, otherVersion
	case len(all) == 0:
		return listing{}, errNoAnswer
	}
	return listing{}, fmt.Errorf("no table is called %q; these answer: %s", wanted, names)
}
