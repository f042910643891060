"""Probability trees and decision trees."""
