/** As LeetCode provides it. */
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) {
        super(key, value);
    }
}
