// The helpers of the programs in C++. A program gets those that it names; `ll` is its integer.

// @ len
template <class T> ll len(const T& items) { return items.size(); }

// @ Maybe
// A value, or None.
template <class T> struct Maybe {
    pair<bool, T> held;
    Maybe() = default;
    Maybe(const T& value) : held(true, value) {}
    bool has_value() const { return held.first; }
    T& value() { return held.first ? held.second : throw 0; }
    const T& value() const { return held.first ? held.second : throw 0; }
    bool operator==(const Maybe& other) const { return held == other.held; }
    bool operator!=(const Maybe& other) const { return held != other.held; }
    bool operator<(const Maybe& other) const { return held < other.held; }
};

// @ tokens
deque<string> tokens;

// @ read_word
string read_word() { string word; cin >> word; return word; }

// @ read_word ahead
string read_word() {
    string word = tokens.at(0);
    tokens.pop_front();
    return word;
}

// @ read_int
ll read_int() { long long number = 0; cin >> number; return number; }

// @ read_int ahead
ll read_int() { return stoll(read_word()); }

// @ line_ends
// How many tokens the first 0, 1, 2… lines have, and how many lines have been read.
vector<size_t> line_ends = {0};
size_t lines_read = 0;

// @ read_lines
void read_lines() {
    for (string line, token; getline(cin, line); line_ends.push_back(tokens.size())) {
        for (istringstream words(line); words >> token;) tokens.push_back(token);
    }
    line_ends.resize(line_ends.size() + 2, tokens.size());
}

// @ read_newline
void read_newline() {
    while (line_ends[lines_read] < line_ends.back() - tokens.size()) lines_read++;
}

// @ read_blank_line
void read_blank_line() {
    read_newline();
    lines_read += line_ends[lines_read + 1] == line_ends[lines_read];
}

// @ on_own_lines
template <class T> T on_own_lines(T field) {
    read_newline();
    return field;
}

// @ read_choice
string read_choice() { return read_word(); }

// @ read_float
double read_float() { return stod(read_word()); }

// @ is_last_line
bool is_last_line(const vector<string>& last) {
    return tokens.empty() || (len(tokens) >= len(last) && equal(last.begin(), last.end(), tokens.begin()));
}

// @ read_ints
vector<ll> read_ints(ll count) {
    vector<ll> numbers(count);
    for (ll& number : numbers) number = read_int();
    return numbers;
}

// @ read_rest_of_line
vector<ll> read_rest_of_line(size_t fewest) {
    size_t taken = line_ends.back() - tokens.size();
    while (line_ends.at(++lines_read) < taken + fewest) {}
    return read_ints(line_ends[lines_read] - taken);
}

// @ read_permutation
vector<ll> read_permutation(ll n) { return read_ints(n); }

// @ read_parents
vector<ll> read_parents(ll n) { return read_ints(n - 1); }

// @ read_grid
vector<string> read_grid(ll rows, ll /* columns */) {
    vector<string> grid(rows);
    for (string& row : grid) row = read_word();
    return grid;
}

// @ read_matrix
vector<vector<ll>> read_matrix(ll rows, ll columns) {
    vector<vector<ll>> matrix(rows);
    for (auto& row : matrix) row = read_ints(columns);
    return matrix;
}

// @ read_rows
template <size_t WIDTH> vector<array<ll, WIDTH>> read_rows(ll count) {
    vector<array<ll, WIDTH>> rows(count);
    for (auto& row : rows) for (ll& number : row) number = read_int();
    return rows;
}

// @ read_graph
template <size_t WIDTH = 2> auto read_graph(ll /* vertices */, ll count) { return read_rows<WIDTH>(count); }

// @ rooted
// The edges of a tree as (parent, child), breadth first from vertex 1.
template <class Edge> vector<Edge> rooted(const vector<Edge>& tree) {
    vector<vector<Edge>> leaving(tree.size() + 2);
    for (Edge edge : tree) {
        leaving[edge[0]].push_back(edge);
        swap(edge[0], edge[1]);
        leaving[edge[0]].push_back(edge);
    }
    vector<Edge> edges = leaving[1];
    for (size_t i = 0; i < edges.size(); i++) {
        for (auto& edge : leaving[edges[i][1]]) if (edge[1] != edges[i][0]) edges.push_back(edge);
    }
    return edges;
}

// @ read_tree
template <size_t WIDTH = 2> auto read_tree(ll n) { return rooted(read_rows<WIDTH>(n - 1)); }

// @ fail
[[noreturn]] void fail(const string& why) {
    cerr << why << '\n';
    exit(1);
}

// @ mod
// The remainder with the sign of b.
ll mod(ll a, ll b) {
    ll rest = a % b;
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

// @ floor_div
ll floor_div(ll a, ll b) { return a / b - (a % b != 0 && (a < 0) != (b < 0)); }

// @ shift_left
ll shift_left(ll a, ll places) { return a == 0 ? a : a * ((ll)1 << places); }

// @ shift_right
ll shift_right(ll a, ll places) { return a >> min<ll>(places, 63); }

// @ shift_right wide
ll shift_right(ll a, ll places) { return a >> min<ll>(places, 127); }

// @ square
ll square(ll a) { return a * a; }

// @ power
ll power(ll base, ll exponent) {
    if (exponent == 0) return 1;
    ll root = power(base, exponent / 2);
    return exponent % 2 ? root * root * base : root * root;
}

// @ capped_power
// The power, or 2^61 if that is less.
ll capped_power(ll base, ll exponent) {
    ll result = 1, cap = 1LL << 61;
    if (base < 2) return exponent == 0 ? result : base;
    for (; exponent > 0 && result < cap; exponent--) result = result > cap / base ? cap : result * base;
    return result;
}

// @ inverse
ll inverse(ll a, ll modulus) { return a <= 1 ? a : modulus - inverse(modulus % a, a) * modulus / a; }

// @ power_mod
ll power_mod(ll base, ll exponent, ll modulus) {
    base = mod(base, modulus);
    if (exponent < 0) base = inverse(base, modulus), exponent = -exponent;
    ll result = 1 % modulus;
    for (; exponent > 0; exponent /= 2, base = base * base % modulus) {
        if (exponent % 2) result = result * base % modulus;
    }
    return result;
}

// @ absolute
ll absolute(ll a) { return a < 0 ? -a : a; }

// @ gcd_of
ll gcd_of(ll a, ll b) { return b == 0 ? absolute(a) : gcd_of(b, a % b); }

// @ lcm_of
ll lcm_of(ll a, ll b) { return a == 0 ? a : absolute(a / gcd_of(a, b) * b); }

// @ whole_part
ll whole_part(double x) {
    int places = 0;
    double digits = frexp(x, &places);
    return places < 63 ? ll((long long)x) : ll((long long)ldexp(digits, 62)) << (places - 62);
}

// @ finite_part
ll finite_part(double x) {
    if (!isfinite(x)) fail("the answer is infinite");
    return (long long)x;
}

// @ isqrt
ll isqrt(ll n) {
    ll root = sqrt(n);
    while (root > 0 && root > n / root) root--;
    while (root + 1 <= n / (root + 1)) root++;
    return root;
}

// @ isqrt wide
ll isqrt(ll n) {
    if (n < 2) return n;
    ll root = isqrt(n >> 2) * 2;
    return root + ((root + 1) * (root + 1) <= n);
}

// @ popcount
ll popcount(ll n) { return __builtin_popcountll(abs(n)); }

// @ popcount wide
ll popcount(ll n) { return n == 0 ? n : popcount(absolute(n) >> 32) + __builtin_popcount(absolute(n) & 0xFFFFFFFF); }

// @ bit_length
ll bit_length(ll n) { return n == 0 ? 0 : 64 - __builtin_clzll(abs(n)); }

// @ bit_length wide
ll bit_length(ll n) { return n == 0 ? n : 1 + bit_length(n / 2); }

// @ at
// A negative index counts from the end.
template <class T> auto& at(T&& items, ll i) { return items[i < 0 ? i + len(items) : i]; }

// @ clamped
ll clamped(ll i, ll size) { return i < 0 ? max<ll>(i + size, 0) : min(i, size); }

// @ part_of
// items[start:stop], as in Python.
template <class T> T part_of(const T& items, ll start, ll stop = 1 << 30) {
    start = clamped(start, len(items));
    return T(items.begin() + start, items.begin() + max(start, clamped(stop, len(items))));
}

// @ stepped
// items[start:stop:step], as in Python.
template <class T> T stepped(const T& items, Maybe<ll> start, Maybe<ll> stop, ll step) {
    ll low = step > 0 ? 0 : -1, high = low + len(items);
    auto place = [&](ll i) { return i < 0 ? max(i + len(items), low) : min(i, high); };
    ll i = start.has_value() ? place(start.value()) : step > 0 ? low : high;
    ll end = stop.has_value() ? place(stop.value()) : step > 0 ? high : low;
    T part;
    for (; step > 0 ? i < end : i > end; i += step) part.push_back(items[i]);
    return part;
}

// @ concat
template <class T> T concat(T items, const T& more) {
    items.insert(items.end(), more.begin(), more.end());
    return items;
}

// @ appended
template <class T> vector<T> appended(vector<T> items, const typename vector<T>::value_type& item) {
    items.push_back(item);
    return items;
}

// @ repeat
template <class T> T repeat(const T& items, ll times) {
    T all;
    while (times-- > 0) all.insert(all.end(), items.begin(), items.end());
    return all;
}

// @ reversed
template <class T> T reversed(T items) {
    reverse(items.begin(), items.end());
    return items;
}

// @ sorted
template <class T> T sorted(T items) {
    sort(items.begin(), items.end());
    return items;
}

// @ sorted_by
// Items whose keys are equal keep their order.
template <class T, class K> T sorted_by(const T& items, const K& keys, bool is_descending) {
    vector<ll> order;
    for (ll i = 0; i < len(items); i++) order.push_back(i);
    stable_sort(order.begin(), order.end(), [&](ll i, ll j) { return is_descending ? keys[j] < keys[i] : keys[i] < keys[j]; });
    T all;
    for (ll i : order) all.push_back(items[i]);
    return all;
}

// @ distinct
// Each item once, in ascending order.
template <class T> T distinct(T items) {
    sort(items.begin(), items.end());
    items.erase(unique(items.begin(), items.end()), items.end());
    return items;
}

// @ sum
template <class T> ll sum(const T& items) {
    ll total = 0;
    for (ll item : items) total += item;
    return total;
}

// @ prefix_sums
vector<ll> prefix_sums(vector<ll> items) {
    for (ll i = 1; i < len(items); i++) items[i] += items[i - 1];
    return items;
}

// @ min_of
template <class T> auto min_of(const T& items) {
    return items.at(min_element(items.begin(), items.end()) - items.begin());
}

// @ max_of
template <class T> auto max_of(const T& items) {
    return items.at(max_element(items.begin(), items.end()) - items.begin());
}

// @ count_of
template <class T, class U> ll count_of(const T& items, const U& item) {
    return count(items.begin(), items.end(), item);
}

// @ index_of
template <class T, class U> ll index_of(const T& items, const U& item) {
    auto place = find(items.begin(), items.end(), item);
    if (place == items.end()) abort();
    return place - items.begin();
}

// @ must_find
ll must_find(size_t place) {
    if (place == string::npos) abort();
    return place;
}

// @ contains
template <class T, class U> bool contains(const T& items, const U& item) {
    return find(items.begin(), items.end(), item) != items.end();
}

// @ value_or
template <class T> auto value_or(const T& table, const typename T::key_type& key, const typename T::mapped_type& other) {
    return table.count(key) ? table.at(key) : other;
}

// @ mex
// The least integer from 0 that is not among the items.
ll mex(const vector<ll>& items) {
    vector<bool> seen(items.size() + 1);
    for (ll item : items) if (0 <= item && item < len(seen)) seen[item] = true;
    return index_of(seen, false);
}

// @ groups
// Each run of equal items, with the item that it repeats.
template <class T> auto groups(const T& items) {
    using Item = typename T::value_type;
    vector<tuple<Item, vector<Item>>> runs;
    for (const Item& item : items) {
        if (runs.empty() || get<0>(runs.back()) != item) runs.emplace_back(item, vector<Item>());
        get<1>(runs.back()).push_back(item);
    }
    return runs;
}

// @ columns
template <class Row> auto columns(const vector<Row>& rows) {
    ll width = rows.empty() ? ll(0) : len(rows[0]);
    for (auto& row : rows) width = min(width, len(row));
    vector<vector<typename Row::value_type>> all(width);
    for (auto& row : rows) for (ll j = 0; j < width; j++) all[j].push_back(row[j]);
    return all;
}

// @ product_of
// Each way to take one item of each list, in the order of Python's `product`.
template <class T> auto product_of(const vector<T>& lists) {
    vector<vector<typename T::value_type>> all(1);
    for (auto& list : lists) {
        decltype(all) longer;
        for (auto& start : all) for (auto& item : list) longer.push_back(appended(start, item));
        all = move(longer);
    }
    return all;
}

// @ selections
// Each way to take `count` of the items, in the order of Python's `permutations` or `combinations`.
template <class T> auto selections(const T& items, ll count, bool is_any_order, bool may_repeat) {
    vector<vector<ll>> places(1);
    for (ll taken = 0; taken < count; taken++) {
        decltype(places) longer;
        for (auto& start : places) {
            ll first = is_any_order || start.empty() ? ll(0) : start.back() + ll(may_repeat ? 0 : 1);
            ll end = is_any_order || may_repeat ? len(items) : len(items) - (count - taken - 1);
            for (ll i = first; i < end; i++) if (may_repeat || !contains(start, i)) longer.push_back(appended(start, i));
        }
        places = move(longer);
    }
    vector<vector<typename T::value_type>> all(places.size());
    for (size_t i = 0; i < all.size(); i++) for (ll place : places[i]) all[i].push_back(items[place]);
    return all;
}

// @ is_subset
template <class T> bool is_subset(const T& part, const T& whole, bool is_proper = false) {
    for (auto& item : part) if (!whole.count(item)) return false;
    return !is_proper || part.size() < whole.size();
}

// @ Set
// A set that lists its items in the order in which they were added.
template <class T> struct Set {
    deque<T> items;
    set<T> members;
    Set() {}
    Set(initializer_list<T> all) { for (auto& item : all) insert(item); }
    void insert(const T& item) { if (members.insert(item).second) items.push_back(item); }
    void erase(T item) { if (members.erase(item)) items.erase(find(begin(), end(), item)); }
    size_t count(const T& item) const { return members.count(item); }
    size_t size() const { return items.size(); }
    bool empty() const { return items.empty(); }
    auto begin() const { return items.begin(); }
    auto end() const { return items.end(); }
    bool operator==(const Set& other) const { return members == other.members; }
    bool operator!=(const Set& other) const { return members != other.members; }
    bool operator<(const Set& other) const { return members < other.members; }
};

// @ Dict
// A map that lists its entries in the order in which they were added.
template <class K, class V> struct Dict : deque<pair<K, V>> {
    using key_type = K;
    using mapped_type = V;
    map<K, size_t> places;
    Dict() {}
    Dict(initializer_list<pair<K, V>> all) { for (auto& entry : all) (*this)[entry.first] = entry.second; }
    V& operator[](const K& key) {
        if (places.emplace(key, this->size()).second) this->push_back({key, V()});
        return at(key);
    }
    V& at(const K& key) { return this->begin()[places.at(key)].second; }
    const V& at(const K& key) const { return this->begin()[places.at(key)].second; }
    size_t count(const K& key) const { return places.count(key); }
    void erase(K key) {
        Dict rest;
        for (auto& entry : *this) if (entry.first != key) rest[entry.first] = entry.second;
        *this = rest;
    }
    map<K, V> unordered() const { return map<K, V>(this->begin(), this->end()); }
    bool operator==(const Dict& other) const { return unordered() == other.unordered(); }
    bool operator!=(const Dict& other) const { return !(*this == other); }
};

// @ str
string str(ll n) {
    if (n < 0) return '-' + str(-n);
    const long long block = 1000000000000000000;
    return n < block ? to_string((long long)n) : str(n / block) + to_string((long long)(n % block + block)).substr(1);
}

// @ to_int
ll to_int(const string& text, int base = 10) {
    ll number = 0;
    string digits = text.substr(text[0] == '-' || text[0] == '+');
    if (digits.empty() || digits.find_first_not_of("0123456789", 0, base) != string::npos) abort();
    for (char digit : digits) number = number * base + (digit - '0');
    return text[0] == '-' ? -number : number;
}

// @ character
char character(ll code) {
    if (code < 1 || code > 127) abort();
    return code;
}

// @ binary
string binary(ll n, const string& prefix) {
    if (n < 0) return '-' + binary(-n, prefix);
    return (n < 2 ? prefix : binary(n / 2, prefix)) + char('0' + n % 2);
}

// @ decimals
string decimals(double number, int places) {
    char text[600];
    snprintf(text, sizeof text, "%.*f", places, number);
    return text;
}

// @ padded
string padded(string digits, ll width, char fill) {
    return digits.insert(fill == '0' && digits[0] == '-', max<ll>(width - len(digits), 0), fill);
}

// @ join
template <class T> string join(const string& gap, const vector<T>& items) {
    string text;
    for (ll i = 0; i < len(items); i++) (text += i ? gap : "") += items[i];
    return text;
}

// @ split
vector<string> split(const string& text, const string& gap) {
    vector<string> parts;
    for (size_t start = 0, end = 0; end != string::npos; start = end + gap.size()) {
        end = text.find(gap, start);
        parts.push_back(text.substr(start, end - start));
    }
    return parts;
}

// @ occurrences
ll occurrences(const string& text, const string& part) {
    return part.empty() ? len(text) + 1 : len(split(text, part)) - 1;
}

// @ starts_with
bool starts_with(const string& text, const string& part) { return text.rfind(part, 0) == 0; }

// @ place_from
// Where a search from the index `first` begins. It may lie past the end.
size_t place_from(const string& text, ll first) {
    ll size = len(text);
    if (first < -size) return 0;
    if (first > size) return text.size() + 1;
    return (size_t)(long long)first + (first < 0 ? text.size() : 0);
}

// @ find_from
size_t find_from(const string& text, const string& part, ll first) {
    return text.find(part, place_from(text, first));
}

// @ starts_at
bool starts_at(const string& text, const string& part, ll first) {
    size_t place = place_from(text, first);
    return place <= text.size() && text.compare(place, part.size(), part) == 0;
}

// @ ends_with
bool ends_with(const string& text, const string& part) {
    return len(text) >= len(part) && text.substr(len(text) - len(part)) == part;
}

// @ lstrip
string lstrip(string text, const string& letters) { return text.erase(0, text.find_first_not_of(letters)); }

// @ rstrip
string rstrip(string text, const string& letters) { return text.erase(text.find_last_not_of(letters) + 1); }

// @ strip
string strip(const string& text, const string& letters) { return lstrip(rstrip(text, letters), letters); }

// @ is_all
bool is_all(const string& text, int (*test)(int)) { return !text.empty() && all_of(text.begin(), text.end(), test); }

// @ each_letter
string each_letter(string text, int (*change)(int)) {
    for (char& letter : text) letter = change(letter);
    return text;
}

// @ entries
template <class Pairs, class T> Pairs entries(const T& table) {
    Pairs all;
    for (auto& entry : table) all.push_back({entry.first, entry.second});
    return all;
}

// @ name_of
string name_of(ll n) { return str(n); }
string name_of(const string& text) { return '"' + text + '"'; }
string name_of(int n) { return to_string(n); }
string name_of(char letter) { return name_of(string(1, letter)); }
template <class T> string name_of(const T& items) {
    vector<string> names;
    for (auto& item : items) names.push_back(name_of(item));
    return '(' + join(", ", names) + (names.size() == 1 ? ",)" : ")");
}

// @ named_moves
// A move in a list is named by its result.
template <class Pairs, class T> Pairs named_moves(const vector<T>& results) {
    Pairs all;
    set<T> seen;
    for (const T& result : results) {
        if (seen.insert(result).second) all.push_back({name_of(result), result});
    }
    return all;
}

// @ outcome
string outcome(ll value) { return value > 0 ? "win" : value == -2 ? "draw" : "loss"; }

// @ print_all
void print_all(const vector<ll>& numbers) {
    for (ll i = 0; i < len(numbers); i++) cout << (i ? " " : "") << numbers[i];
    cout << '\n';
}

// @ print_all wide
void print_all(const vector<ll>& numbers) {
    for (ll i = 0; i < len(numbers); i++) cout << (i ? " " : "") << str(numbers[i]);
    cout << '\n';
}

// @ print_line
void print_line(const string& text) { cout << text << (!text.empty() && text.back() == '\n' ? "" : "\n"); }
