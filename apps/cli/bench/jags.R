# Writes a synthetic trial of 1,000 participants and 10 covariates into the folder given, and prints JAGS's effective
# draws of the treatment's coefficient per CPU second: the better of its samplers with and without the glm module.
arguments <- commandArgs(TRUE)
source(arguments[1])
endpoint <- arguments[2]
ITERATIONS <- 1000

set.seed(1)
current <- simulate(endpoint, 500, TRUE, extra = 7)
historical <- simulate(endpoint, 500, FALSE, extra = 7)
write.csv(current, file.path(arguments[3], "current.csv"), row.names = FALSE)
write.csv(historical, file.path(arguments[3], "historical.csv"), row.names = FALSE)

# A commensurate prior needs no weights, so JAGS has the model in the form that it is quickest at.
likelihood <- paste("for (i in 1:N) {", switch(endpoint,
  binary = "logit(p[i]) <- inprod(Z[i, ], b); y[i] ~ dbern(p[i]) }",
  continuous = "y[i] ~ dnorm(inprod(Z[i, ], b), residual) }\n residual <- exp(-2 * log_sigma)",
  "log(m[i]) <- inprod(Z[i, ], b) + log(time[i]); y[i] ~ dpois(m[i]) }"
))
data <- jags_data(endpoint, current, historical, rep(1, nrow(historical)), TRUE)
node <- sprintf("b[%d]", data$K + 1)

# Compiling and warming up are not counted.
rate <- function(iterations) {
  model <- jags_model(endpoint, likelihood, "tau ~ dgamma(1, 0.1)\n", data, 1, 100)
  update(model, 50, progress.bar = "none")
  time <- system.time(draws <- coda.samples(model, node, iterations, progress.bar = "none"))
  unname(effectiveSize(draws) / (time["user.self"] + time["sys.self"]))
}
plain <- rate(ITERATIONS / 4)
load.module("glm", quiet = TRUE)
cat(max(plain, rate(ITERATIONS)))
