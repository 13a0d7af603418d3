// Package technician is the console's Devices page: the displays and their
// traffic, test patterns, the screen's own tests, and the self-test.
package technician

import (
	"image"
	"time"

	"roulette/device"
	"roulette/device/hub"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

type tab int

const (
	statusTab tab = iota
	trafficTab
	patternsTab
	portsTab
	screenTab
	selfTestTab
)

// refreshEvery is how often live counts and traffic are read.
const refreshEvery = 250 * time.Millisecond

const elsewhere = "The devices are plugged into the table's own machine. Use its console for this."

// Page is the Devices page of one console.
type Page struct {
	feed    *stage.Feed
	hub     *hub.Hub // nil on another machine than the table's
	version string

	tab      tab
	chosen   string // a device's name
	list     touch.Pager
	ports    portList
	frozen   []device.Transfer // the traffic on show while it is held
	history  touch.Pager
	running  map[string]string // the test on each device, by the label of its button
	selfTest *selfTest

	dialog func(*stage.Frame) // nil if none is open
	prompt touch.Prompt
	toast  touch.Toast
}

// New returns the page. With no hub, as on a terminal, it shows what the table reports.
func New(feed *stage.Feed, h *hub.Hub, version string) *Page {
	p := &Page{feed: feed, hub: h, version: version, running: map[string]string{}, ports: portList{list: device.Ports}}
	feed.OnChange(func(_, s *table.Snapshot) {
		if !s.Testing {
			clear(p.running)
		}
		if s.Desk == nil { // the next person to sign in must not find a half-made change
			p.close()
			p.prompt.Close()
		}
	})
	return p
}

// Draw adds the page to the frame in r, and any dialog over the whole window.
func (p *Page) Draw(f *stage.Frame, r image.Rectangle) {
	if s := p.feed.Snapshot(); s == nil || s.Desk == nil {
		return
	}
	touch.Choice(f, f.TopGap(&r, theme.Button), p.tab, func(t tab) { p.tab, p.frozen = t, nil },
		touch.Option[tab]{Label: "Status", Value: statusTab},
		touch.Option[tab]{Label: "Traffic", Value: trafficTab},
		touch.Option[tab]{Label: "Patterns", Value: patternsTab},
		touch.Option[tab]{Label: "Ports", Value: portsTab},
		touch.Option[tab]{Label: "Screen", Value: screenTab},
		touch.Option[tab]{Label: "Self-test", Value: selfTestTab})
	switch p.tab {
	case portsTab:
		p.drawPorts(f, r)
	case screenTab:
		p.drawScreen(f, r)
	case selfTestTab:
		p.drawSelfTest(f, r)
	default:
		p.drawDevices(f, r)
	}
	if p.dialog != nil {
		p.dialog(f)
	}
	p.prompt.Draw(f)
	p.toast.Draw(f)
}

func (p *Page) close() { p.dialog = nil }

// settings are the newest that were saved, in force or not.
func (p *Page) settings() *settings.Settings {
	s := p.feed.Snapshot()
	if s.Desk != nil && s.Desk.Pending != nil {
		return s.Desk.Pending
	}
	return s.Settings
}

// save stores an edit of the settings. Only if the table takes it does the dialog close.
func (p *Page) save(news string, edit func(*settings.Settings), then func()) {
	s := p.settings().Clone()
	edit(s)
	p.feed.Send(table.Configure{Settings: s}, func(_ table.Reply, err error) {
		if p.refused(err) {
			return
		}
		p.close()
		p.toast.Say(news)
		if then != nil {
			then()
		}
	})
}

func (p *Page) refused(err error) bool {
	if err != nil {
		p.toast.Warn(touch.Sentence(err))
	}
	return err != nil
}
