package link

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"os"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
)

// Route is the way to a table: the Address of its own server, or else a Cluster.
type Route struct {
	Address     string `json:"address,omitempty"`     // a host, and a port unless it is 4222
	Cluster     string `json:"cluster,omitempty"`     // NATS URLs, with commas between
	Credentials string `json:"credentials,omitempty"` // a NATS credentials file for the cluster
	CA          string `json:"ca,omitempty"`          // a PEM file with the cluster's certificate authority
	Table       string `json:"table,omitempty"`       // a name or id, where a cluster has several
}

func (r Route) String() string { return r.Address + r.Cluster }

// Check refuses a route that can lead nowhere.
func (r Route) Check() error {
	switch {
	case (r.Address == "") == (r.Cluster == ""):
		return errors.New("give either the table's address or a cluster's URL")
	case strings.Contains(r.Cluster, "@"):
		return errors.New("put the cluster's password in a credentials file, not in the URL")
	case r.Address != "" && r.Credentials+r.CA != "":
		return errors.New("credentials and a certificate authority are only for a cluster")
	case strings.ContainsAny(r.Address, "/@, "):
		return fmt.Errorf("%q is not a table's address: write it as 192.0.2.10:4222, and give a URL as a cluster's", r.Address)
	}
	return nil
}

var errOtherTable = errors.New("the table there does not have the key that this terminal was paired with: to pair with it, start with --forget")

// connect returns at once, and keeps trying for as long as the connection is
// open. pinned returns the table's key, or "" while that is not known.
func (r Route) connect(me *identity, pinned func() string, options ...nats.Option) (*nats.Conn, error) {
	if err := r.Check(); err != nil {
		return nil, err
	}
	options = append(options,
		nats.Name("roulette"), nats.RetryOnFailedConnect(true), nats.MaxReconnects(-1), nats.IgnoreAuthErrorAbort(),
		nats.ReconnectWait(retryEvery), nats.ReconnectJitter(retryEvery, retryEvery), nats.PingInterval(2*time.Second),
		nats.FlusherTimeout(2*time.Second),
		nats.ReconnectBufSize(-1), // What cannot be sent now must never be sent later.
	)
	if r.Cluster != "" {
		return r.connectToCluster(options)
	}
	address := r.Address
	if _, _, err := net.SplitHostPort(address); err != nil {
		address = net.JoinHostPort(strings.Trim(address, "[]"), fmt.Sprint(nats.DefaultPort))
	}
	return nats.Connect("tls://"+address, append(options, nats.TLSHandshakeFirst(), nats.Secure(&tls.Config{
		MinVersion: tls.VersionTLS13, Certificates: []tls.Certificate{me.certificate},
		// No authority signs a table's certificate. The pairing code vouches for its key, and then the pin.
		InsecureSkipVerify: true,
		VerifyConnection: func(state tls.ConnectionState) error {
			if signer := pinned(); signer != "" && peerName(&state) != signer {
				return errOtherTable
			}
			return nil
		},
	}))...)
}

func (r Route) connectToCluster(options []nats.Option) (*nats.Conn, error) {
	options = append(options, nats.Secure(&tls.Config{MinVersion: tls.VersionTLS12}))
	if r.CA != "" {
		options = append(options, nats.RootCAs(r.CA))
	}
	if r.Credentials != "" {
		if _, err := os.Stat(r.Credentials); err != nil {
			return nil, fmt.Errorf("the cluster's credentials: %w", err)
		}
		options = append(options, nats.UserCredentials(r.Credentials))
	}
	return nats.Connect(r.Cluster, options...)
}
