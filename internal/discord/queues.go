package discord

import "sync"

// queues run the work of one key in order, and different keys side by side.
// A key costs a goroutine only while it has work.
type queues struct {
	perKey, inAll int

	mu      sync.Mutex
	jobs    map[string][]func() // the first is running
	total   int
	closed  bool
	running sync.WaitGroup
}

func newQueues(perKey, inAll int) *queues {
	return &queues{perKey: perKey, inAll: inAll, jobs: map[string][]func(){}}
}

func (q *queues) hasRoom(key string) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.fits(key)
}

func (q *queues) fits(key string) bool {
	return !q.closed && q.total < q.inAll && len(q.jobs[key]) < q.perKey
}

// add reports false, and drops the work, if there is no room.
func (q *queues) add(key string, job func()) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !q.fits(key) {
		return false
	}
	q.total++
	q.jobs[key] = append(q.jobs[key], job)
	if len(q.jobs[key]) == 1 {
		q.running.Go(func() {
			for next := job; next != nil; next = q.advance(key) {
				next()
			}
		})
	}
	return true
}

func (q *queues) advance(key string) func() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.total--
	q.jobs[key] = q.jobs[key][1:]
	if len(q.jobs[key]) == 0 {
		delete(q.jobs, key)
		return nil
	}
	return q.jobs[key][0]
}

// close takes no more work, and waits for those that it has.
func (q *queues) close() {
	q.mu.Lock()
	q.closed = true
	q.mu.Unlock()
	q.running.Wait()
}
