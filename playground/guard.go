package playground

import (
	"net"
	"net/http"
	"net/url"
	"strings"
)

const largestRequest = 64 << 10

// guard keeps other sites out. A name other than localhost or the one that we
// listen on could be theirs, pointed at this machine; an IP address cannot.
func guard(ownHost string, next http.Handler) http.Handler {
	return http.MaxBytesHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := (&url.URL{Host: r.Host}).Hostname()
		ours := net.ParseIP(host) != nil || strings.EqualFold(host, "localhost") ||
			host != "" && strings.EqualFold(host, ownHost)
		if origin := r.Header.Get("Origin"); !ours || origin != "" && origin != "http://"+r.Host {
			http.Error(w, "The playground answers only its own page, at the address that it printed.",
				http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'; base-uri 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		next.ServeHTTP(w, r)
	}), largestRequest)
}
