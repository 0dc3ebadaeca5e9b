# For each reference case given, prints the CPU seconds that RBesT takes at its defaults: the median of three runs.
suppressMessages(library(RBesT))

CONSTRUCTORS <- list(
  beta = function(table, sigma) do.call(mixbeta, asplit(as.matrix(table[c("weight", "a", "b")]), 1)),
  gamma = function(table, sigma) do.call(mixgamma, asplit(as.matrix(table[c("weight", "shape", "rate")]), 1)),
  normal = function(table, sigma) do.call(mixnorm, c(asplit(as.matrix(table[c("weight", "mean", "sd")]), 1), sigma = sigma))
)

# A distribution as one row for each component, with the weights scaled by `share`.
components <- function(spec, share = 1) {
  table <- if (spec$family == "mixture") spec$components else data.frame(spec, weight = 1)
  table$weight <- table$weight * share
  table
}
mixture <- function(table, sigma) CONSTRUCTORS[[table$family[1]]](table, sigma)

prepare_design <- function(case) {
  robust <- case$borrowing$robust
  sigma <- case$design$control$sd
  control <- mixture(rbind(
    components(case$borrowing$prior, robust$informativeWeight),
    components(robust$vague, 1 - robust$informativeWeight)
  ), sigma)
  treatment <- mixture(components(case$treatmentPrior), sigma)
  sizes <- lapply(case$design, function(arm) c(arm$n, arm$exposure))
  is_below <- "below" %in% names(case$success)
  rule <- decision2S(case$success$probability, case$success[[if (is_below) "below" else "above"]], lower.tail = is_below)
  function() oc2S(treatment, control, sizes$treatment, sizes$control, rule)(case$truths$treatment, case$truths$control)
}

MODELS <- list(
  binary = list(cbind(events, n - events) ~ 1 | id, binomial),
  count = list(events ~ 1 + offset(log(exposure)) | id, poisson),
  continuous = list(cbind(mean, sd / sqrt(n)) ~ 1 | id, gaussian)
)

prepare_prior <- function(case) {
  studies <- transform(case$historical, id = seq_len(nrow(case$historical)))
  model <- MODELS[[case$endpoint]]
  centre <- case$borrowing$meanPrior
  function() {
    sampled <- gMAP(model[[1]], family = model[[2]], data = studies, beta.prior = cbind(centre$mean, centre$sd),
                    tau.dist = "HalfNormal", tau.prior = case$borrowing$heterogeneityPrior$scale)
    do.call(ess, c(list(automixfit(sampled)), sigma = case$referenceSd))
  }
}

cat("RBesT", format(packageVersion("RBesT")), "\n")
for (path in commandArgs(trailingOnly = TRUE)) {
  case <- jsonlite::read_json(path, simplifyVector = TRUE)
  work <- if ("design" %in% names(case)) prepare_design(case) else prepare_prior(case)
  seconds <- sapply(1:3, function(run) {
    used <- system.time(capture.output(suppressMessages(suppressWarnings(invisible(work())))))
    used[["user.self"]] + used[["sys.self"]]
  })
  cat(median(seconds), "\n")
}
