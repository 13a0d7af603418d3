package link

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"

	"roulette/engine/settings"
)

// cluster is a venue's NATS cluster on loopback, on which anyone may read and write any subject.
type cluster struct {
	nodes []*server.Server
	where settings.Terminals
}

func newCluster(t testing.TB, size int, edits ...func(*server.Options)) *cluster {
	t.Helper()
	key := newKey()
	template := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().Add(time.Hour), IsCA: true, BasicConstraintsValid: true}
	certificate := must(x509.CreateCertificate(rand.Reader, template, template, key.Public().(ed25519.PublicKey), key))
	c := &cluster{where: settings.Terminals{CA: filepath.Join(t.TempDir(), "ca.pem")}}
	if err := os.WriteFile(c.where.CA, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}), 0o600); err != nil {
		t.Fatal(err)
	}
	var routes []*url.URL
	var urls []string
	for range size {
		options := &server.Options{TLSTimeout: 30, TLSConfig: &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: key}}}}
		if size > 1 {
			options.Cluster, options.Routes = server.ClusterOpts{Name: "venue", Host: "127.0.0.1", Port: server.RANDOM_PORT}, routes
		}
		for _, edit := range edits {
			edit(options)
		}
		node := startNode(t, options)
		if size > 1 {
			routes = append(routes, &url.URL{Scheme: "nats", Host: node.ClusterAddr().String()})
		}
		c.nodes, urls = append(c.nodes, node), append(urls, node.ClientURL())
	}
	c.where.URL = strings.Join(urls, ",")
	return c
}

func startNode(t testing.TB, options *server.Options) *server.Server {
	t.Helper()
	options.Host, options.Port, options.NoSigs, options.NoLog = "127.0.0.1", server.RANDOM_PORT, true, true
	node := must(server.NewServer(options))
	node.Start()
	t.Cleanup(node.Shutdown)
	if !node.ReadyForConnections(long) {
		t.Fatal("a node did not start")
	}
	return node
}

// tenant is another program on the room's server, with no limits but the server's.
func (r *room) tenant(key ed25519.PrivateKey, options ...nats.Option) *nats.Conn {
	r.Helper()
	conn, err := r.host.Route().connect(must(newIdentity(key)), func() string { return "" }, append(options, nats.Timeout(long))...)
	r.must(err)
	r.Cleanup(conn.Close)
	r.eventually("a connection", conn.IsConnected)
	return conn
}

// tap records all that crosses a shared server.
type tap struct {
	*nats.Conn
	mu    sync.Mutex
	heard []*nats.Msg
}

func (r *room) tap() *tap {
	r.Helper()
	t := &tap{Conn: r.tenant(newKey(), nats.NoEcho())}
	_, err := t.Subscribe(">", func(m *nats.Msg) {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.heard = append(t.heard, m)
	})
	r.must(err)
	r.must(t.Flush())
	return t
}

func (t *tap) recording() []*nats.Msg {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.heard
}

// cable carries a terminal's TCP connections, and can stop carrying without a word to either end.
type cable struct {
	up, down atomic.Bool // whether bytes are dropped
	mu       sync.Mutex
	ends     []net.Conn
}

// cable puts one between a terminal and its table.
func (r *room) cable(config *Config) *cable {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	c, target := &cable{}, config.Route.Address
	config.Route.Address = listener.Addr().String()
	r.Cleanup(func() { listener.Close(); c.mend() })
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := net.Dial("tcp", target)
			if err != nil {
				near.Close()
				continue
			}
			c.mu.Lock()
			c.ends = append(c.ends, near, far)
			c.mu.Unlock()
			go c.carry(far, near, &c.up)
			go c.carry(near, far, &c.down)
		}
	}()
	return c
}

func (c *cable) carry(to, from net.Conn, cut *atomic.Bool) {
	defer to.Close()
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		if cut.Load() {
			continue
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}

// reset ends the connections that the cable carries, and leaves it cut or whole.
func (c *cable) reset(cut bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, end := range c.ends {
		end.Close()
	}
	c.ends = nil
	c.up.Store(cut)
	c.down.Store(cut)
}

func (c *cable) mend() { c.reset(false) }

// rogue is a terminal that has shaken hands, and then sends whatever a test says.
type rogue struct {
	*visit
	room *room
}

func (r *room) rogue(config Config) rogue {
	r.Helper()
	t := &Terminal{config: config, me: must(newIdentity(config.Key)), nats: r.tenant(config.Key, nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {})), ctx: r.Context()}
	v := &visit{Terminal: t, id: rand.Text(), pin: r.host.Pin(), pinned: true, frames: make(chan *nats.Msg, 4096)}
	must(t.nats.ChanSubscribe(screenSubject(t.me.name, v.id), v.frames))
	r.must(v.shakeHands())
	return rogue{v, r}
}

// until returns the first message from the table for which holds is true.
func (g rogue) until(holds func(*down) bool) *down {
	g.room.Helper()
	for {
		select {
		case frame := <-g.frames:
			message, err := receive[down](g.channel, frame.Data)
			g.room.must(err)
			if message != nil && holds(message) {
				return message
			}
		case <-time.After(long):
			g.room.Fatal("the table did not say what was expected")
		}
	}
}

func (g rogue) ask(r *request) error {
	g.room.Helper()
	g.room.must(send(g.channel, &up{Request: r}))
	_, err := g.until(func(m *down) bool { return m.Answer != nil }).Answer.unpack()
	return err
}
