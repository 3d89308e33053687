# The words of the table view, besides those of page.yaml.
scan: Scan to join
