//! The queue for keys that never fall.

pub(crate) type BucketQueue = super::HeapQueue;
