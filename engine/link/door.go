package link

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"time"

	"github.com/nats-io/nats.go"

	"roulette/engine/books"
	"roulette/engine/settings"
	"roulette/engine/table"
)

// reopenEvery is how often a port that is taken, or a file that is missing, is tried again.
const reopenEvery = 2 * time.Second

// Follow keeps a table open to terminals whenever and wherever its settings
// say, until ctx ends. A failure is shown on the consoles, and play goes on.
func Follow(ctx context.Context, t *table.Table, options HostOptions) {
	conn := t.Connect(table.Grant{Post: books.BillboardPost})
	defer conn.Close()
	options.followed = true
	var host *Host
	var where settings.Terminals
	var retry <-chan time.Time
	defer func() { host.Close() }()
	for snapshots := conn.Watch(ctx); ; {
		select {
		case s, open := <-snapshots:
			if !open {
				return
			}
			if s.Settings.Terminals == where {
				continue
			}
			where = s.Settings.Terminals
		case <-retry:
		}
		host.Close()
		if host, retry = nil, nil; !where.Enabled {
			t.ReportDoor(table.Door{})
			continue
		}
		var err error
		if host, err = Serve(t, where, options); err != nil {
			t.ReportDoor(table.Door{Fault: err.Error()})
			retry = time.After(reopenEvery)
		}
	}
}

func (h *Host) onError() nats.Option {
	return nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
		h.complain("the link to terminals has a fault", err)
	})
}

func (h *Host) joinCluster(where settings.Terminals) (err error) {
	h.route = Route{Cluster: where.URL, Credentials: h.inFolder(where.Credentials), CA: h.inFolder(where.CA), Table: h.listing.ID}
	report := func(fault string) {
		if h.ctx.Err() == nil {
			h.table.ReportDoor(table.Door{Address: where.URL, Cluster: true, Fixed: !h.options.followed, Fault: fault})
		}
	}
	reached := func(c *nats.Conn) {
		h.options.Log.Info("joined the cluster", "node", c.ConnectedAddr())
		report("")
	}
	failed := func(_ *nats.Conn, err error) {
		if err != nil {
			h.complain("the cluster cannot be reached", err)
			report(fmt.Sprintf("the cluster cannot be reached (%v)", err))
		}
	}
	report("the cluster has not answered yet")
	h.nats, err = h.route.connect(h.me, nil, h.onError(),
		nats.ConnectHandler(reached), nats.ReconnectHandler(reached), nats.ReconnectErrHandler(failed), nats.DisconnectErrHandler(failed))
	return err
}

// inFolder finds a file that table.toml names, wherever the program was started from.
func (h *Host) inFolder(path string) string {
	if dir, err := filepath.Abs(h.table.Dir()); err == nil && path != "" && !filepath.IsAbs(path) {
		return filepath.Join(dir, path)
	}
	return path
}

func (h *Host) listen(address string) (err error) {
	if h.server, err = startServer(address, h.me, h.options.Log); err != nil {
		return err
	}
	if h.nats, err = h.server.connect(h.onError()); err != nil {
		return err
	}
	if !h.options.Unmetered {
		h.running.Go(func() { h.server.police(h.ctx) })
	}
	bound := h.server.Addr().(*net.TCPAddr)
	near, far := bound.String(), bound.String()
	if bound.IP.IsUnspecified() {
		name, _ := os.Hostname()
		port := fmt.Sprint(bound.Port)
		near, far = net.JoinHostPort("127.0.0.1", port), net.JoinHostPort(cmp.Or(name, "localhost"), port)
	}
	h.route = Route{Address: near}
	h.options.Log.Info("listening for terminals", "address", far)
	h.table.ReportDoor(table.Door{Address: far, Fixed: !h.options.followed})
	return nil
}
