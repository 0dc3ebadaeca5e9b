import "@priorwork/worker/thread";
